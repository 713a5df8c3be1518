"""Hands the page template its few words. Without them it shows only symbols."""

from typing import Any

from tachos_edu.i18n import catalogue, languages

_PREFIX = "serve.page."


def page_words(lang: str) -> dict[str, str]:
    return {
        key.removeprefix(_PREFIX): str(text)
        for key, text in catalogue(lang, "serve").items()
        if key.startswith(_PREFIX)
    }


def add_words(page_config: dict[str, Any], **_: Any) -> dict[str, Any]:
    """A `VoilaConfiguration.page_config_hook`."""
    return {**page_config, "tachosWords": {lang: page_words(lang) for lang in languages()}}
