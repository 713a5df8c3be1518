// The browser's end of a class page: one WebSocket, opened again whenever it is lost.

import { mount, saveFile } from "../../render/browser/mount.js";

// The server says something every five seconds. A sleeping tablet's socket dies with no event.
const SILENT_MS = 16000;
const REPLACED = 4000;

const main = document.querySelector("main");
const classPage = mount(main.appendChild(document.createElement("div")), {
  storagePrefix: "tachos-class:",
  send(message) {
    if (socket?.readyState !== WebSocket.OPEN) return;
    // The server keeps everything, so it is told nothing of this browser's storage.
    if (message.type !== "stored") socket.send(JSON.stringify({ ...message, stored: undefined }));
  },
  // The server has turned every link to a notebook into a tap. A shared link is for a pupil's page.
  link(anchor) {
    anchor.href = main.querySelector("[data-pupils-at]")?.dataset.pupilsAt ?? "/";
  },
  resume: (button) => (button.onclick = connect),
});
let socket = null;
let heardAt = 0;
let failures = 0;
let retry = 0;
let view = null;
let leftAt = 0;

// What this tab keeps over a reload, if the browser lets it. A `null` value erases.
function kept(key, value) {
  try {
    if (value === null) sessionStorage.removeItem(key);
    else if (value !== undefined) sessionStorage.setItem(key, value);
    return sessionStorage.getItem(key);
  } catch {
    return null;
  }
}

const tab = kept("tab") ?? kept("tab", Math.random().toString(36).slice(2)) ?? "";

// A backup may be too large to hold in memory, so it does not go over the socket.
function upload(input) {
  const bar = main.querySelector(".class-upload");
  const request = new XMLHttpRequest();
  request.open("PUT", input.dataset.upload);
  request.upload.onprogress = ({ loaded, total }) => (bar.value = total ? loaded / total : 0);
  request.onloadend = () => (bar.hidden = true);
  bar.hidden = false;
  request.send(input.files[0]);
  input.value = "";
}

main.addEventListener("change", ({ target }) => {
  if (target.dataset.upload && target.files.length) upload(target);
});
main.addEventListener("input", ({ target }) => target.matches("[data-list]") && kept("list", target.value));
main.addEventListener("submit", () => kept("list", null));

// A new view starts at its top. Closing an aside goes back to where it was opened.
function scrollFrom(top) {
  const name = main.querySelector("[data-view]")?.dataset.view;
  const shown = main.querySelector("[data-aside]") ? `${name} aside` : name;
  if (shown === view) return;
  scrollTo(0, view === `${shown} aside` ? leftAt : 0);
  [view, leftAt] = [shown, top];
}

function hear({ data }) {
  const message = JSON.parse(data);
  const top = scrollY;
  heardAt = Date.now();
  failures = 0;
  classPage.receive(message);
  if (message.type === "fetch") saveFile(message.url);
  if (message.type !== "scene") return;
  const list = main.querySelector("[data-list]");
  if (list && !list.value) list.value = kept("list") ?? "";
  main.querySelector(".connecting")?.remove();
  scrollFrom(top);
  // A scanned code has done its job, and must not come back with a reload.
  if (location.search && main.querySelector("[data-joined]")) history.replaceState(null, "", "/");
}

function socketClosed({ code }) {
  socket = null;
  classPage.lost();
  if (code === REPLACED) return;
  retry = setTimeout(connect, Math.min(3000, 250 * 2 ** failures++) * (0.5 + Math.random()));
}

function connect() {
  clearTimeout(retry);
  if (socket) socket.onopen = socket.onmessage = socket.onclose = null;
  socket?.close();
  const query = new URLSearchParams(location.search);
  query.set("lang", document.documentElement.lang);
  query.set("tab", tab);
  const origin = location.origin.replace("http", "ws");
  socket = new WebSocket(`${origin}${main.dataset.socket}?${query}`);
  heardAt = Date.now();
  socket.onopen = () => classPage.hello();
  socket.onmessage = hear;
  socket.onclose = socketClosed;
}

function checkPulse() {
  if (!socket || Date.now() - heardAt < SILENT_MS) return;
  classPage.lost();
  connect();
}

setInterval(checkPulse, 2000);
document.addEventListener("visibilitychange", checkPulse);
connect();
