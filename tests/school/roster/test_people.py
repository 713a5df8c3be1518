"""Exports that also name adults and test accounts, or a pupil twice. Everyone here is a sample."""

import pytest

from tachos_edu.school.roster import read_roster

# No well-known given name helps the reader here.
NAMES = ["Jamal Brightwater", "Wei Zhao", "Nkechi Okafor"]


def table(header, row, *more):
    """The pupils, each as `row`: g is the given name, s the surname, n the number."""
    pupils = (name.split() for name in NAMES)
    rows = (row.format(n=n, g=g, s=s) for n, (g, s) in enumerate(pupils, 1))
    return "\n".join([header, *rows, *more])


EXPORTS = [
    # Rows that look like headers.
    table("role,username,givenName,familyName", "student,user{n},{g},{s}"),
    table("First,Last,Role,Grade,Class,School", "{g},{s},Student,Grade 2,Class A,Oak School"),
    table("Nombre;Perfil;Curso;Sede", "{g} {s};Estudiante;Curso B;Colegio Sur"),
    # Headers with a remark or a number.
    table("N°;Apellidos y Nombres (Orden Alfabético)", "{n};{s}, {g}"),
    table("N°;Apellidos y nombres en orden alfabético", "{n};{s}, {g}"),
    table("Nombre completo (según documento de identidad);Edad", "{g} {s};7"),
    table("First Name [Required],Last Name [Required],Org Unit", "{g},{s},/2B"),
    table("#,00_IDENTIFICADOR DE L'ALUMNE/A,01_NOM,03_RESPONSABLE 1", '{n},5{n},"{s}, {g}",Rosa P'),
    table("1. Código;2. Nombre;3. Apellidos", "A{n};{g};{s}"),
    table("Cognoms i nom;Grup", "{s}, {g};2B"),
    # Staff.
    table("Full name (FULL_NAME),User type (USER_TYPE)", "{g} {s},LEARNER", "Kim Roe,CLASS_COACH"),
    table("Name,Role", "{g} {s},StudentEnrollment", "Kim Roe,TaEnrollment", "Lee Poe,Designer"),
    table("Nombre;Tipo de usuario", "{g} {s};Alumno", "Elsa Torres;Psicóloga"),
    table("Nombre;Estamento", "{g} {s};Estudiante", "Elsa Torres;Docente"),
    table("Nombre;Tipo", "{g} {s};Alumno").replace("Zhao;Alumno", "Zhao;Repitente"),
    table("Nombre;Edad", "{g} {s};7", "Lic. Elsa Torres;40"),
    # Test accounts and totals.
    table("Student,ID,Section", '"{s}, {g}",{n},2B', '"Student, Test",9,2B'),
    table("Nombre;Apellidos", "{g};{s}", "Estudiante;de Prueba", "Usuario;Demo 2", "Total;3"),
    # A row for each guardian.
    table(
        "Student_id,Last_name,First_name,Contact_type", "10{n},{s},{g},Mother\n10{n},{s},{g},Dad"
    ),
    table(
        "N°;RUT;Alumno;Apoderado", "{n};2{n}-K;{g} {s};Rosa Peña", "4;21-k;Jamal Brightwater;Luis"
    ),
    # Signatures.
    table("No.;Alumno", "{n};{g} {s}", "", ";______;;______", ";Elsa Torres;;Raúl Mena", ";Tutora"),
    table("No.;Alumno", "{n};{g} {s}", ";______", ";Elsa Torres Vega", ";Maestra de grupo"),
    table("Nombre", "{g} {s}", "", "Elsa Torres Vega", "Profesora jefe"),
    table("Nombre;Edad", "{g} {s};7", "", "Atentamente", "Elsa Torres Vega"),
]


@pytest.mark.parametrize("text", EXPORTS, ids=lambda text: ascii(text[:40]))
def test_only_the_pupils_are_read(text):
    assert read_roster(text).names == NAMES


@pytest.mark.parametrize(
    "text",
    [
        table("ID;Nombre", "{n};{g} {s}", "4;Wei Zhao"),
        table("ID;Nombre", "0;{g} {s}", "0;Wei Zhao"),
        table("School ID;Class ID;Name", "7;{n};{g} {s}", "7;2;Wei Zhao"),
        table("N°;Nombre", "{n};{g} {s}", ";Wei Zhao", ";Firma del docente"),
    ],
)
def test_a_namesake_is_another_pupil(text):
    assert read_roster(text).names == [*NAMES, "Wei Zhao"]
