"""Run the book's chapters and store their outputs: `python -m tools.book [NUMBER ...]`."""

import argparse
import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import nbformat
from jupyter_client import KernelManager
from nbformat import NotebookNode

from tachos_edu.hosts.voila.kernelspec import OwnKernelSpecs

ROOT = Path(__file__).resolve().parents[1]
WIDGET = "application/vnd.jupyter.widget-view+json"
# A real id is random. No kernel knows this one, so JupyterLab shows the still picture beside it.
NO_MODEL = "0" * 32
KERNEL = {"display_name": "Python 3", "language": "python", "name": "python3"}
CELL_SECONDS = 120


class CellFailed(Exception):
    pass


def chapters(numbers: list[int], lang: str = "*") -> list[Path]:
    found = sorted(ROOT.glob(f"notebooks/{lang}/book/[0-9][0-9]-*.ipynb"))
    return [path for path in found if not numbers or int(path.name[:2]) in numbers]


def outputs_of(messages: list[dict]) -> list[NotebookNode]:
    """What nbval compares. That includes what `interact` first shows, as the slider's picture."""
    outputs: list[NotebookNode] = []
    for message in messages:
        if message["msg_type"] not in ("stream", "display_data", "execute_result", "error"):
            continue
        output = nbformat.v4.output_from_msg(message)
        if output.get("name") == "stderr":
            continue
        if output.output_type == "error":
            # A real traceback holds this computer's paths.
            output.traceback = [f"{output.ename}: {output.evalue}"]
        if WIDGET in output.get("data", {}):
            output.data[WIDGET]["model_id"] = NO_MODEL
        if output.output_type == "stream" and outputs and outputs[-1].output_type == "stream":
            outputs[-1].text += output.text
        else:
            outputs.append(output)
    return outputs


def run_cells(cells: list[NotebookNode], folder: Path) -> None:
    manager = KernelManager(kernel_spec_manager=OwnKernelSpecs())
    with TemporaryDirectory() as profile:
        env = {**os.environ, "IPYTHONDIR": profile, "PYTHONPATH": str(ROOT)}
        manager.start_kernel(env=env, cwd=folder, extra_arguments=["--log-level=ERROR"])
        kernel = manager.blocking_client()
        kernel.start_channels()
        try:
            kernel.wait_for_ready(timeout=CELL_SECONDS)
            for count, cell in enumerate(cells, 1):
                heard: list[dict] = []
                kernel.execute_interactive(
                    cell.source, output_hook=heard.append, stop_on_error=False, timeout=CELL_SECONDS
                )
                cell.execution_count, cell.outputs = count, outputs_of(heard)
                errors = [each.traceback[0] for each in cell.outputs if "traceback" in each]
                if errors and "raises-exception" not in cell.metadata.get("tags", []):
                    raise CellFailed(f"{cell.source}\n\n{errors[0]}")
        finally:
            kernel.stop_channels()
            manager.shutdown_kernel(now=True)


def refresh(path: Path) -> bool:
    """Whether the file changed. What an editor leaves behind in the metadata is dropped."""
    before = path.read_text(encoding="utf-8")
    notebook = nbformat.reads(before, as_version=4)
    notebook.metadata.pop("widgets", None)
    notebook.metadata.kernelspec = KERNEL
    notebook.metadata.language_info = {"name": "python"}
    for cell in notebook.cells:
        cell.metadata = {"tags": tags} if (tags := cell.metadata.get("tags")) else {}
    run_cells([cell for cell in notebook.cells if cell.cell_type == "code"], path.parent)
    after = nbformat.writes(notebook) + "\n"
    path.write_text(after, encoding="utf-8", newline="\n")
    return after != before


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("numbers", nargs="*", type=int, metavar="NUMBER", help="default: all")
    parser.add_argument("--lang", default="*", help="default: every language")
    arguments = parser.parse_args()
    paths = chapters(arguments.numbers, arguments.lang)
    if missing := set(arguments.numbers) - {int(path.name[:2]) for path in paths}:
        parser.error(f"there is no chapter {min(missing)}")
    if not paths:
        parser.error(f"there is no book in {arguments.lang}")
    failed = False
    for path in paths:
        name = path.relative_to(ROOT).as_posix()
        try:
            print("changed" if refresh(path) else "same   ", name, flush=True)
        except CellFailed as error:
            print(f"FAILED  {name}, left as it was:\n\n{error}\n", flush=True)
            failed = True
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
