"""Dates in words."""

from datetime import date

from tachos_edu.i18n import Words


def date_text(day: date, t: Words) -> str:
    """For paper, which may be read on any day."""
    weekday, month = t("class.day.weekdays").split(), t("class.day.months").split()
    return t(
        "class.day.date", weekday=weekday[day.weekday()], day=day.day, month=month[day.month - 1]
    )


def day_text(day: date, today: date, t: Words) -> str:
    near = {-1: "yesterday", 0: "today", 1: "tomorrow"}.get((day - today).days)
    if near:
        return t(f"class.day.{near}")
    text = date_text(day, t)
    return text if day.year == today.year else t("class.day.year", date=text, year=str(day.year))
