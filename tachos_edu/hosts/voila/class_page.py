"""The page on which a teacher opens the class, closes it, or ends Tachos Edu.

Only this computer reaches it. Jupyter's handler refuses a form that comes from another origin or
lacks its token, and a frame around the page.
"""

import random
from collections.abc import Callable

from tornado.web import HTTPError, authenticated

from tachos_edu.hosts.voila.address import OWN_HEADER
from tachos_edu.hosts.voila.class_process import ClassProcess
from tachos_edu.hosts.voila.handlers import PlainPages
from tachos_edu.i18n import Words, languages
from tachos_edu.render import assets

# A percentage stops a child who wanders in from the home page. It is no password.
_QUESTIONS = {
    f"{percent}-{whole}": percent * whole // 100
    for percent in (20, 25, 75)
    for whole in (40, 60, 80, 200)
}


class ClassPage(PlainPages):
    def initialize(self, room: ClassProcess, stop: Callable[[], None]) -> None:
        self.room, self.stop = room, stop

    @property
    def t(self) -> Words:
        asked = self.get_query_argument("lang", "")
        return Words(asked if asked in languages() else self.settings["tachos_lang"])

    def _show(self, state: str = "", trouble: str = "") -> None:
        self.set_header("Cache-Control", "no-store")
        self.set_header(OWN_HEADER, "serve")
        self.write_page(
            "class.html",
            self.t.lang,
            t=self.t,
            fonts=assets.font_faces(),
            state=state or ("open" if self.room.link else "closed"),
            trouble=trouble,
            question=random.choice(list(_QUESTIONS)),
            token=self.xsrf_form_html(),
            home=self.home_in(self.t.lang),
        )

    @authenticated
    def get(self) -> None:
        self._show()

    @authenticated
    async def post(self) -> None:
        t, wish = self.t, self.get_body_argument("do")
        expected = _QUESTIONS.get(self.get_body_argument("question", ""))
        if wish == "quit":
            # The class is closed first, and that is for a grown-up.
            self._show("" if self.room.link else "ended")
            if not self.room.link:
                await self.finish()
                self.stop()
        elif not expected or self.get_body_argument("answer", "") != str(expected):
            self._show(trouble=t("serve.class.wrong"))
        elif wish == "close":
            await self.room.close()
            self.redirect(f"?lang={t.lang}", status=303)
        elif wish != "open":
            raise HTTPError(400)
        elif (cause := await self.room.open(t.lang)) is None:
            self.redirect(f"{self.room.link}&lang={t.lang}", status=303)
        else:
            self._show(trouble=t("serve.class.failed", cause=cause))
