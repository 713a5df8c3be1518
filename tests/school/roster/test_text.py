"""Typed lists and text exports. Every pupil here is a sample."""

import json
import unicodedata
from pathlib import Path

import pytest

from tachos_edu.i18n import translate
from tachos_edu.school.roster import RosterError, read_roster

DATA = Path(__file__).parent / "data"
EXPECTED = json.loads((DATA / "expected.json").read_text(encoding="utf-8"))
PUPILS = [("Inés", "Muñoz", "Peña"), ("Tomás", "Ibáñez", "Soto"), ("María José", "O'Ryan", "Díaz")]
NAMES = [" ".join(pupil) for pupil in PUPILS]


def written(top, row, bottom=""):
    """The pupils, each as `row`: g is the given name, p and m the surnames, n the number."""
    rows = [row.format(n=n, g=g, p=p, m=m) for n, (g, p, m) in enumerate(PUPILS, 1)]
    return "\n".join(filter(None, [top, *rows, bottom]))


@pytest.mark.parametrize("name", EXPECTED)
def test_sample_files(name):
    assert read_roster((DATA / name).read_bytes(), name).names == EXPECTED[name]


LAYOUTS = [
    ("", "{g} {p} {m}"),
    ("", "{p} {m}, {g}"),
    ("", '"{p} {m}, {g}"'),
    ("", "{n}. {p} {m}, {g}"),
    ("", "{n}.- {g} {p} {m}"),
    ("", "{n}) {g}  {p}\xa0{m}\u200b"),
    ("", "0{n} {g} {p} {m}"),
    ("", "{n}.{g} {p} {m}"),
    ("", "{n}.\t{g} {p} {m}"),
    ("", "•\t{g} {p} {m}"),
    ("", "- {g} {p} {m}"),
    ("", "* {g} {p} {m},"),
    ("", "{g} {p} {m} <a{n}@example.org>"),
    ("", "{n} 23.456.789-K {g} {p} {m}"),
    ("", "{n},{g} {p} {m},a@example.org"),
    ("", "{n},{p} {m}, {g}"),
    ("", "{n};{p} {m}, {g};F;6,5"),
    ("", "{g}\t{p} {m}"),
    ("", "{g},{p} {m}"),
    ("", "{p} {m},{g}"),
    ("", "{n};{p};{m};{g};2B"),
    ("", "{p}/{m}*{g}"),
    ("Lista de curso 2° B\n", "{g} {p} {m}", "\nTotal: 3"),
    ("2° B", "{g} {p} {m}"),
    ("2B", "{g} {p} {m}"),
    ("Segundo B 2026", "{g} {p} {m}"),
    ("Mrs. Smith's class", "{g} {p} {m}"),
    ("Colegio San José\nProfesora: Ana Soto", "{p} {m}, {g}"),
    ("Los Delfines", "{n}. {g} {p} {m}"),
    ("Alumnos:", "{g} {p} {m}", "Profesores:\nAna Soto"),
    ("Alumno", "{p} {m}, {g}"),
    ("Nombre", "{p} {m}, {g}"),
    ("Name", "{g} {p} {m}", "3 students"),
    ("APELLIDO1;APELLIDO2;NOMBRE1;NOMBRE2", "{p};{m};{g};"),
    ("First Name [Required],Last Name [Required],Email [Required]", "{g},{p} {m},a@example.org"),
    ("Apellidos, Nombre", "{p} {m}, {g}"),
    ("Apellidos, Nombre", '"{p} {m}, {g}"'),
    ('"Apellidos, Nombre"', '"{p} {m}, {g}"'),
    ("Nº;Apellidos, Nombre;NIA", "{n};{p} {m}, {g};12345{n}"),
    ("N°;APELLIDOS Y NOMBRES", "{n};{p} {m} {g}"),
    ("N°;Nombre y apellidos", "{n};{g} {p} {m}"),
    ("N°,Alumno/a,RUT", "{n},{p} {m}, {g},1-9"),
    ("Alumno,Observaciones", '{g} {p} {m},"Bien, muy\nbien"'),
    ("sep=;\nNombre;Apellidos", "{g};{p} {m}"),
    ("| Nombre | Apellidos |\n|---|---|", "| {g} | {p} {m} |"),
    ("2º Apellido\tNOMBRE(S)\t1er apellido", "{m}\t{g}\t{p}"),
    ("CURP,PRIMER APELLIDO,SEGUNDO APELLIDO,NOMBRE (S)", "X{n},{p},{m},{g}"),
    ("ap_paterno,ap_materno,nombres", "{p},{m},{g}"),
    ("studentLastName,studentFirstName,teacherName", "{p} {m},{g},Ana Soto"),
    ("Last Name,Middle Name,First Name", "{m},{p},{g}"),
    ("UPN,Legal Surname,Preferred Forename,Legal Forename,Reg", "A{n},{p} {m},Pepe,{g},2B"),
    ("Student's Name (Last, First)\tGrade", "{p} {m}, {g}\t2"),
    ("Nombre apoderado;Nombre alumno;Profesor jefe", "Ana Soto;{g} {p} {m};Luis Paz"),
    ("Nombre de usuario,Nombre,Apellido(s),Nombre del curso", "u{n},{g},{p} {m},Mates"),
    ("Nombre completo;Nombres;Apellidos", "{p} {m} {g};{g};{p} {m}"),
    ("Apoderado;;Alumno;\nNombre;Apellidos;Nombre;Apellidos", "Ana;Soto;{g};{p} {m}"),
    ("N°;Apellidos;;Nombres\n;Paterno;Materno;", "{n};{p};{m};{g}"),
    ("N°;Apellidos;;Nombres", "{n};{p};{m};{g}"),
    ("N°;Nombre del alumno;;;Edad", "{n};{p};{m};{g};7"),
    ("Nombre;Escuela Sol\nProfesora;Ana Soto\nAlumnos;3\n\nNombre;Apellidos", "{g};{p} {m}"),
    ("Curso 2B, 2026\nNombre;Apellidos", "{g};{p} {m}", "Total;3\nNombre;Apellidos"),
    ("N°;Nombre;Apellidos", "{n};{g};{p} {m}", "4;;\n5;;\n;Total alumnos;3\n;Niños;1"),
    ("N°;Alumno", "{n};{g} {p} {m}", "\n;______\n;Ana Soto\n;Profesora jefe"),
    ("N°;Alumno", "{n};{g} {p} {m}", "Profesora:;Ana Soto\nGenerado el 3/3/2026"),
    ("Alumno;RUT", "{g} {p} {m};{n}-9", "\nApoderado;Teléfono\nAna Soto;555"),
    ("Last Name,First Name,Email,Quiz\nDate,,,Mar 3\nClass average,,,8", "{p} {m},{g},a@b.cl,9"),
    ("Student,ID,Section\n    Points Possible,,", '"{p} {m}, {g}",{n},2B', '"Student, Test",9,2B'),
    ("Nombre,Apellido(s),Roles\nAna,Soto,Profesor", "{g},{p} {m},Estudiante"),
    ("RUT;Jugador;Puntaje", "{n}-9;{g} {p} {m};7"),
    ("", "{g} {p} {m};Estudiante"),
    ("N° Nombre RUT", "{n} {g} {p} {m} 23.456.789-0"),
    ("N° Apellidos Nombres Fecha de nacimiento", "{n} {p} {m} {g} 03/04/2018"),
    ("N°   Apellidos      Nombres\n-----", "{n}    {p} {m}     {g}"),
    ("Year 2 Oak", "{g} {p} {m}"),
    ("N°;Alumno", "{n};{p} {m} {g}"),
    ("", "{n} {p} {m}, {g}"),
    ("", "-{p} {m}, {g}"),
    ("Ana Soto (profesora)", "{g} {p} {m}"),
    ('"Nombre;Apellidos"', '"{g};{p} {m}"'),
]


@pytest.mark.parametrize("layout", LAYOUTS, ids=lambda layout: ascii(layout[:2]))
def test_layouts(layout):
    roster = read_roster(written(*layout))
    assert roster.names == NAMES
    assert all(translate(note, "es") != translate(note, "en") for note in roster.notes)


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding",
    "utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 cp1252 mac_roman cp850".split(),  # noqa: SIM905
)
def test_encodings(encoding, end):
    text = written("N°;Nombre;Apellidos", "{n};{g};{p} {m}").replace("\n", end)
    assert read_roster(text.encode(encoding)).names == NAMES


@pytest.mark.parametrize("encoding", ["cp1252", "mac_roman", "cp850"])
@pytest.mark.parametrize(
    "name",
    ["José Paz", "Ana Díaz", "Raúl Paz", "Ana Peña", "ANA MUÑOZ", "JOSÉ PAZ", "Ángel Paz",
     "Ramón Paz", "Ana Sáez", "Ana Agüero", "MARÍA PAZ", "Óscar Paz", "RAÚL LEÓN", "Zoë Paz"],
)  # fmt: skip
def test_one_accent_tells_the_encoding(name, encoding):
    assert read_roster(f"{name}\nEva Soto".encode(encoding)).names == [name, "Eva Soto"]


def test_accents_are_mended():
    text = "\n".join(NAMES)
    assert read_roster(unicodedata.normalize("NFD", text)).names == NAMES
    assert read_roster(text.encode().decode("cp1252")).names == NAMES
    assert read_roster(text.replace("'", "’").encode("cp1252")).names == NAMES
    assert read_roster("Inés\n".encode() + "Tomás".encode("cp1252")).names == ["Inés", "Tomás"]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        (", ".join(NAMES), NAMES),
        ("Alumnos: Ana, Luis y Eva.", ["Ana", "Luis", "Eva"]),
        ("Ana, Luis, and Eva", ["Ana", "Luis", "Eva"]),
        ("Inés Muñoz, Tomás Soto", ["Inés Muñoz", "Tomás Soto"]),
        ("Muñoz, Inés; Soto, Tomás", ["Inés Muñoz", "Tomás Soto"]),
        ("Muñoz Peña, Inés", ["Inés Muñoz Peña"]),
        ("Inés", ["Inés"]),
        ("Alumno 1\nAlumno 2\nPupil 03", ["Alumno 1", "Alumno 2", "Pupil 03"]),
        ("Nombre\nAlumno 1\nAlumno 2", ["Alumno 1", "Alumno 2"]),
        ("Nombre,Apellido\nNombre1,Apellido1", ["Nombre1 Apellido1"]),
        ("Nombre;Apellido\nAna;Paz\n\nXiomara;", ["Ana Paz", "Xiomara"]),
        ("Ana\nAna\nAna 2", ["Ana", "Ana", "Ana 2"]),
        ("Nina\nMark\nMáximo\nMia\nAna Grado", ["Nina", "Mark", "Máximo", "Mia", "Ana Grado"]),
        ("Niñas\nAna\nEva\n\nNiños\nLuis", ["Ana", "Eva", "Luis"]),
        ("Ana Paz\nSoto, Luis\nEva Díaz", ["Ana Paz", "Luis Soto", "Eva Díaz"]),
        ("King, Jr., Tom\nPage, Kai", ["Tom King Jr.", "Kai Page"]),
        ("Last,First\nPage,Kai\nGrade,Zuri", ["Kai Page", "Zuri Grade"]),
        ("Last,First\nKing, Jr.,Tom", ["Tom King, Jr."]),
        ("Apellidos y nombres\nDE LA CRUZ SOTO ANA\nLEE KAI", ["ANA DE LA CRUZ SOTO", "KAI LEE"]),
        ("Nombres;Paterno;Materno\nAna;Paz;-\nKai;Lee;", ["Ana Paz", "Kai Lee"]),
        ("First,Last\nAna,Null\nKai,Na\nBo,Do", ["Ana Null", "Kai Na", "Bo Do"]),
        ("Nombre,Apellido\nSol,\nAna,Paz", ["Sol", "Ana Paz"]),
        ('Ana "Nita" Paz\n"Pepe" Soto', ['Ana "Nita" Paz', "Pepe Soto"]),
        ("王小明\nИван Петров\nA. Soto", ["王小明", "Иван Петров", "A. Soto"]),
        ("N°;Nombre;N°;Nombre alumno\n1;Luis;1;Ana", ["Ana"]),
    ],
)  # fmt: skip
def test_other_lists(text, names):
    assert read_roster(text).names == names


@pytest.mark.parametrize("top", ["", "Nombre\n"])
@pytest.mark.parametrize(
    "name",
    ["=1+1", "<b>Ana</b>", "@SUM(A1)", "+1+1", "-2+3", "=SUM(1,2)", "<script>alert(1)</script>",
     "{name}", "Robert'); DROP TABLE pupils;--", "<img src=x onerror=alert(1)>"],
)  # fmt: skip
def test_names_that_look_like_code_stay(top, name):
    assert read_roster(f"{top}{name}\nEva Paz\nLuis Soto").names == [name, "Eva Paz", "Luis Soto"]


@pytest.mark.parametrize(
    ("data", "cause", "line"),
    [
        ("", "empty", None),
        (" \n;;\n", "empty", None),
        ("Nombre,Apellidos\n", "no_names", None),
        ("1,2\n3,4", "no_names", None),
        ("a@example.org\nb@example.org", "no_names", None),
        ("Kai;Lee\nZuri;Obi", "which_columns", 1),
        ("Ana Paz;Luis Soto\nEva Díaz;Juan Lee", "which_columns", 1),
        ("Ana, Luis, Eva\nJuan, Sol, Pedro", "which_columns", 1),
        ("Ana Paz\nEva Díaz, Juan Lee\nSol Soto", "which_columns", 2),
        ("Inés;Muñoz;Peña", "several_names", 1),
        ("Nombres;Apellido del padre\nAna;Paz", "unknown_header", 1),
        ("1. Ana Paz 2. Luis Soto", "several_names", 1),
        ("Ana / Luis / Eva", "several_names", 1),
        ("Nombre,Apellido\nAna,Paz\nLuis;Soto\nEva,Lee", "several_names", 3),
        ("Nombre;Apellido\nAna;Paz\nLuis,Soto\nEva;Lee", "several_names", 3),
        ("Nombre,Apellidos,Correo\nAna,Paz, Soto,a@example.org", "extra_cells", 2),
        ("Nom;Prénom\nDupont;Léa", "unknown_header", 1),
        ("Kai, Lee", "one_or_two", 1),
        ("Muñoz, Inés, Soto, Tomás", "several_names", 1),
        ("Los Delfines\n\nAna\nLuis\nEva", "title_or_name", 1),
        ("Nombre;Nombre\nAna;Luis", "two_name_columns", 1),
        ("Apellidos;RUT\nSoto;1-9", "no_given_column", 1),
        ("Apoderado;RUT\nAna Soto;1-9\nEva Paz;2-7", "unknown_header", 1),
        ("Apellidos y nombres\nPérez Juan Carlos", "where_surnames_end", 2),
        ("Ana;Paz\nEva;Soto\nNombre;Apellido\nSol;Lee", "names_above_header", 3),
        ('Nombre,Apellido\n"Ana,Paz\nEva,Soto', "open_quote", 2),
        ("Alumno,RUT\nMuñoz,Inés,1-9", "extra_cells", 2),
        ("Nombre\nAna\n#REF!", "formula", 3),
        ("Ana\nIn\ufffds", "lost_letters", 2),
        ("Иван Петров\nАнна".encode("cp1251"), "encoding", None),
        (b"%PDF-1.7", "other_format", None),
        (bytes(range(128)), "other_format", None),
        (b"PK\x03\x04 cut short", "damaged", None),
        pytest.param(b"a" * 5_000_001, "big_file", None, id="big_file"),
        pytest.param("Ana\n" * 10_001, "many_rows", None, id="many_rows"),
        pytest.param("Ana\n" * 5_001, "many_pupils", None, id="many_pupils"),
        pytest.param("a;" * 1_001, "many_columns", 1, id="many_columns"),
        pytest.param("a" * 40_000, "long_cell", 1, id="long_cell"),
        pytest.param("Ana\n" + "ab" * 76, "long_name", 2, id="long_name"),
    ],
)
def test_refusals_name_the_cause(data, cause, line):
    with pytest.raises(RosterError) as refused:
        read_roster(data)
    assert refused.value.reason.key == f"roster.refused.{cause}"
    assert dict(refused.value.reason.values).get("line") == line
    assert refused.value.text("es") != refused.value.text("en")


def test_notes_tell_what_was_used_and_left_out():
    roster = read_roster("Nombre;Apellido;RUT\nAna;Paz;1-9\nAna;Paz;2-7\nSol;;3-5\nTotal;3;")
    assert [translate(note, "en") for note in roster.notes] == [
        "The names come from the columns Nombre and Apellido.",
        "Line 4: “Sol” lacks a given name or a surname.",
        "Line 5: “Total 3” was left out.",
        "The name Ana Paz is repeated. Each line counts as one pupil.",
    ]


def test_a_first_line_that_may_be_a_title_is_pointed_out():
    roster = read_roster("Los Delfines\nAna\nLuis\nEva")
    assert roster.names[0] == "Los Delfines"
    assert roster.notes[-1].key == "roster.note.maybe_title"
