"""Exports that also name adults and test accounts, or a pupil twice. Everyone here is a sample."""

import pytest

from tachos_edu.school.roster import RosterError, read_roster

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
    table("Name\tEmail\tRole", "{g} {s}\tu{n}@x.org\tAttendee", "Kim Roe\tk@x.org\tOrganizer"),
    table("Name (Original Name),Duration", "{g} {s},40", "Kim Roe (Host),45"),
    table("first_name,last_name,is_teacher", "{g},{s},FALSE", "Kim,Roe,TRUE"),
    table("Name,Is Student", "{g} {s},1", "Kim Roe,0"),
    table("Nombre;Apellidos;Rol", "{g};{s};A", "Elsa;Torres;P"),
    table("First,Last,User Type", "{g},{s},P", "Kim,Roe,T"),
    table("First Name,Last Name,Org Unit Path", "{g},{s},/Students/2B", "Kim,Roe,/Staff/Teachers"),
    table("Nombre;Curso", "{g} {s};TA", "Elsa Torres;Docente", "Seño Marta;TA"),
    table("Nº;Apellidos y nombre", "{n};{s}, {g}", "Tutor/a;Torres Vega, Elsa"),
    table("Nombre;Categoría", "{g} {s};Alumnado", "Elsa Torres;Profesorado", "Rosa Peña;Familia"),
    # Sections of adults.
    table("Teacher\nKim Roe\n\nStudents", "{g} {s}"),
    table("Staff\nName,Phone\nKim Roe,555\n\nStudents\nName,Phone", "{g} {s},55{n}"),
    table("Nombre;Apellidos", "{g};{s}", "", "Equipo docente", "Nombre;Apellidos", "Elsa;Torres"),
    table("N°;Nombre", "{n};{g} {s}", "", "PERSONAL DEL AULA", "1;Elsa Torres", "2;Raúl Mena"),
    table("Name,Grade", "{g} {s},2", "", "Emergency contacts", "Name,Phone", "Kim Roe,555"),
    table("Emergency contacts\nName,Phone", "{g} {s},55{n}"),
    # Families.
    table("Familia;Nombre;Apellidos;Parentesco", "{n};{g};{s};Hijo/a\n{n};Rosa;Peña;Madre"),
    table("Household,Name,Relationship", "{n},{g} {s},Self\n{n},Kim Roe,Grandmother"),
    table("N°;Nombre;Teléfono", "{n};{g} {s};\n;Rosa Peña (mamá de {g});600111222"),
    table("Timestamp,Your name,Your child's full name", "9:0{n},Kim Roe,{g} {s}"),
    table("Nombre del representante,Nombre de su hijo o hija", "Rosa Peña,{g} {s}"),
    # Test accounts and totals.
    table("First Name,Last Name", "{g},{s}", "ZZ Test,Do Not Use", "Fake,Student", "asdf,asdf"),
    table("Nombre;Apellidos", "{g};{s}", "PRUEBA;NO BORRAR", "Vacante;", "Cupo;Disponible"),
    table("First name,Last name\nRequired,Optional\ne.g. John,e.g. Smith", "{g},{s}"),
    table("Alumno;Nota", "{g} {s};5", "Desviación estándar;0", "% de aprobados;9", "Bajas;0"),
    table("Student,Quiz", "{g} {s},5", "Std. Dev.,0", "Highest score,5", "Number on roll,3"),
    table("Student,ID,Section", '"{s}, {g}",{n},2B', '"Student, Test",9,2B'),
    table("Nombre;Apellidos", "{g};{s}", "Estudiante;de Prueba", "Usuario;Demo 2", "Total;3"),
    # A row for each guardian.
    table(
        "Student_id,Last_name,First_name,Contact_type", "10{n},{s},{g},Mother\n10{n},{s},{g},Dad"
    ),
    table(
        "N°;RUT;Alumno;Apoderado", "{n};2{n}-K;{g} {s};Rosa Peña", "4;21-k;Jamal Brightwater;Luis"
    ),
    table("Alumno;Apoderado;Parentesco", "{g} {s};Rosa Peña;Madre\n{g} {s};Luis Soto;Padre"),
    table("Name,Date of birth", "{g} {s},2019-01-01", "Wei Zhao,2019-01-01"),
    table("Student Name,Student Email", "{g} {s},u{n}@x.org", "Wei Zhao,u2@x.org"),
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
        table("Alumno;Apoderado", "{g} {s};Rosa Peña", "Wei Zhao;Luis Soto"),
        table("Name,Date of birth", "{g} {s},2019-01-01", "Wei Zhao,2019-05-05"),
        table("ID;Nombre", "0;{g} {s}", "0;Wei Zhao"),
        table("School ID;Class ID;Name", "7;{n};{g} {s}", "7;2;Wei Zhao"),
        table("N°;Nombre", "{n};{g} {s}", ";Wei Zhao", ";Firma del docente"),
    ],
)
def test_a_namesake_is_another_pupil(text):
    assert read_roster(text).names == [*NAMES, "Wei Zhao"]


@pytest.mark.parametrize(
    "text",
    [
        "User type (USER_TYPE)\nCLASS_COACH\nLEARNER",
        "Estamento\nEstudiante\nDocente",
        "Comuna\nÑuñoa\nMacul",
        "Curso\nRobles\nRobles\nPinos",
        "Apoderado\nRosa Peña\nLuis Muñoz",
        "Parent name\nKim Roe\nLee Poe",
        "Student_id,Contact_name\n1001,Rosa Peña\n1002,Pau Soto",
    ],
)
def test_a_list_without_its_column_of_names_is_refused(text):
    with pytest.raises(RosterError, match="Línea 1"):
        read_roster(text)


@pytest.mark.parametrize("title", ["Asistencia", "Grupo B", "Equipo 2"])
def test_a_title_is_no_such_header(title):
    assert read_roster(table(title, "{g} {s}")).names == NAMES
