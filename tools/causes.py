"""Why a set-up failed, in a teacher's words. Nothing is installed yet, so the words are here."""

import os
import re
import shutil
import sys
import sysconfig
from contextlib import suppress
from pathlib import Path

# Windows allows 259 characters, and a file of JupyterLab's in `.venv` takes 162 of them.
LONGEST_FOLDER = 97
_FULL_BYTES = 100_000_000

WORDS = {
    "installing": {
        "es": "Instalando Tachos Edu. Tarda unos minutos y necesita internet, solo esta vez.",
        "en": "Installing Tachos Edu. It takes a few minutes and needs the internet, this once.",
    },
    "waiting": {
        "es": "Tachos Edu se está instalando en otra ventana. Esperando a que termine.",
        "en": "Tachos Edu is being installed in another window. Waiting for it.",
    },
    "disk": {
        "es": "El disco está lleno. Libera 1 GB y prueba otra vez.",
        "en": "The disk is full. Free 1 GB and try again.",
    },
    "read_only": {
        "es": "No se puede escribir en {folder}. Copia esa carpeta a un lugar tuyo, como "
        "Documentos, y abre la copia.",
        "en": "{folder} cannot be written to. Copy that folder to a place of your own, such as "
        "Documents, and open the copy.",
    },
    "long_path": {
        "es": "La ruta de {folder} es demasiado larga para Windows: el máximo es de {longest} "
        "caracteres. Mueve esa carpeta a C:\\Tachos y ábrela allí.",
        "en": "The path of {folder} is too long for Windows: {longest} characters is the most. "
        "Move that folder to C:\\Tachos and open it there.",
    },
    "no_venv": {
        "es": "A este Python le falta una parte. Instala el paquete python3-venv "
        "(sudo apt install python3-venv) y prueba otra vez.",
        "en": "This Python lacks a part. Install the package python3-venv "
        "(sudo apt install python3-venv) and try again.",
    },
    "certificate": {
        "es": "No se pudo comprobar el certificado de la descarga. Revisa la fecha de la "
        "computadora. Si está bien, el filtro de esta red o un antivirus se interpone: instala "
        "desde otra red, como la de tu casa.",
        "en": "The download's certificate could not be checked. Look at the computer's date. If "
        "it is right, this network's filter or an antivirus is in the way: install from another "
        "network, such as yours at home.",
    },
    "proxy": {
        "es": "Un proxy o un filtro de esta red no deja descargar los paquetes de Python. Pide "
        "que los permitan, o instala desde otra red, como la de tu casa.",
        "en": "A proxy or a filter on this network does not let Python's packages through. Ask "
        "for them to be allowed, or install from another network, such as yours at home.",
    },
    "network": {
        "es": "No hay conexión con el servidor de los paquetes de Python. Conéctate a internet y "
        "prueba otra vez. Solo hace falta para instalar.",
        "en": "There is no connection to the server of Python's packages. Connect to the "
        "internet and try again. Only installing needs it.",
    },
    "32_bit": {
        "es": "Este Python es de 32 bits, y un paquete necesario no existe para él. Instala el "
        "de 64 bits desde {python} y prueba otra vez.",
        "en": "This Python is 32-bit, and a package that is needed does not exist for it. "
        "Install the 64-bit one from {python} and try again.",
    },
    "arm": {
        "es": "Este Python es para ARM, y un paquete necesario no existe para él. Instala "
        "«Windows installer (64-bit)» desde {python} y prueba otra vez: funciona en Windows 11.",
        "en": "This Python is for ARM, and a package that is needed does not exist for it. "
        'Install "Windows installer (64-bit)" from {python} and try again: it runs on Windows 11.',
    },
    "no_wheel": {
        "es": "Un paquete necesario no viene listo para Python {version} en este sistema, y no se "
        "pudo compilar. Si este Python es muy nuevo, cámbialo por el anterior: {python}",
        "en": "A package that is needed is not ready-made for Python {version} on this system, and "
        "could not be compiled. If this Python is very new, swap it for the one before: {python}",
    },
    "unknown": {
        "es": "La instalación falló, por una causa que Tachos Edu no conoce. Muestra el texto de "
        "arriba a quien te ayude con la computadora.",
        "en": "The installation failed, for a cause that Tachos Edu does not know. Show the text "
        "above to whoever helps you with the computer.",
    },
}

# Numbers where there are any, since the system's own words come in its language.
_ON_THIS_COMPUTER = {
    "disk": r"\[Errno (28|69|122)\]|\[WinError (39|112)\]|No usable temporary directory",
    "long_path": r"\[WinError 206\]|Long Path support",
    "no_venv": r"ensurepip is not\s+available|No module named '?(venv|ensurepip)",
}
_READ_ONLY = r"\[Errno (1|13|30)\]|\[WinError (5|19)\]"
_ON_THE_WAY = {
    "certificate": r"CERTIFICATE_VERIFY_FAILED|SSLCertVerificationError|ssl-verification",
    "proxy": r"(?i:proxy ?error|proxy-connection)|Tunnel connection failed|WRONG_VERSION_NUMBER",
    "network": r"NewConnectionError|NameResolutionError|TimeoutError|timed out|ProtocolError"
    r"|ConnectionResetError|connection-(failed|timeout)|incomplete-download",
}
# pip also warns of a connection that it then makes, and that is not why it failed.
_GAVE_UP = r"total=0|Max retries|Could not fetch|^\s*(ERROR|error|×)|^\S*(Error|Exception): "
_REFUSED = r"HTTP error 40[37]|40[37] Client Error|hatchling\S* \(from versions: none\)"
_NOT_BUILT = (
    r"Failed (building wheel|to build)|Could not build wheels|metadata-generation-failed"
    r"|(requirements to build|Building) wheel.* did not run|Visual C\+\+|Rust"
)


def language(arguments: list[str]) -> str:
    """That of `--lang`, or else English on a computer that is set to it, or else Spanish."""
    if asked := re.findall(r"--lang[ =](es|en)\b", " ".join(arguments)):
        return asked[-1]
    if sys.platform == "win32":
        import ctypes

        return "en" if ctypes.windll.kernel32.GetUserDefaultUILanguage() & 0x3FF == 9 else "es"
    settings = map(os.environ.get, ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    return "en" if next(filter(None, settings), "").startswith("en") else "es"


def say(key: str, folder: Path) -> str:
    """In both languages, the teacher's first: a school's computer is often set to another."""
    first = language(sys.argv)
    return "\n\n".join(
        WORDS[key][lang].format(
            folder=folder,
            longest=LONGEST_FOLDER,
            version=sysconfig.get_python_version(),
            python="https://www.python.org/downloads/",
        )
        for lang in sorted(WORDS[key], key=lambda lang: lang != first)
    )


def _allows_long_paths() -> bool:
    if sys.platform != "win32":
        return True
    import winreg

    place = r"SYSTEM\CurrentControlSet\Control\FileSystem"
    with suppress(OSError), winreg.OpenKey(winreg.HKEY_LOCAL_MACHINE, place) as key:
        return bool(winreg.QueryValueEx(key, "LongPathsEnabled")[0])
    return False


def is_too_long(folder: Path) -> bool:
    return len(str(folder)) > LONGEST_FOLDER and not _allows_long_paths()


def _first(signs: dict[str, str], text: str) -> str | None:
    return next((cause for cause, sign in signs.items() if re.search(sign, text)), None)


def cause_of(said: str, folder: Path) -> str:
    """`said` is all that the step printed before it failed. The answer is a key of WORDS."""
    lines = said.splitlines()
    last_words = "\n".join(line for line in lines if re.search(_GAVE_UP, line))
    if cause := _first(_ON_THIS_COMPUTER, said):
        return cause
    if any(re.search(_READ_ONLY, line) and ".venv" in line for line in lines):
        return "read_only"
    if cause := _first(_ON_THE_WAY, last_words):
        return cause
    if re.search(_REFUSED, said):
        return "proxy"
    # `venv` keeps to itself why it could not add pip.
    if shutil.disk_usage(folder).free < _FULL_BYTES:
        return "disk"
    if not re.search(_NOT_BUILT, said):
        return "unknown"
    if sys.maxsize < 2**32:
        return "32_bit"
    return "arm" if sysconfig.get_platform() == "win-arm64" else "no_wheel"
