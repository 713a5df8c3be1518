@echo off
rem Haz doble clic para abrir Tachos Edu. / Double-click to open Tachos Edu.
rem Keep this file ASCII: cmd reads it in the computer's own code page.
setlocal
title Tachos Edu
if not exist "%~dp0run.py" goto zipped

rem A 64-bit Intel Python first, since the others lack some packages. Then any that is new enough.
rem The Store's stand-in for Python fails both questions.
set "QUESTION=import sys; sys.exit(not (sys.version_info >= (3, 11) and 'AMD64' in sys.version))"
call :search
if defined FOUND goto run
set "QUESTION=import sys; sys.exit(sys.version_info < (3, 11))"
call :search
if defined FOUND goto run
echo Falta Python 3.11 o posterior. Cuando lo instales, vuelve a abrir Tachos Edu.
echo Python 3.11 or later is missing. Install it and open Tachos Edu again.
echo https://www.python.org/downloads/
goto failed

:run
%FOUND% "%~dp0run.py" open %*
if "%errorlevel%"=="0" exit /b 0
goto failed

:zipped
echo Primero descomprime la carpeta: clic derecho en el archivo ZIP, y "Extraer todo".
echo First unzip the folder: right-click the ZIP file, and "Extract All".

:failed
echo.
pause
exit /b 1

:search
set "FOUND="
for /d %%D in ("%LOCALAPPDATA%\Programs\Python\Python3*") do call :ask "%%~D\python.exe"
for /d %%D in ("%ProgramFiles%\Python3*") do call :ask "%%~D\python.exe"
call :ask python
call :ask py -3
exit /b

rem The last that answers well is used.
:ask
%* -c "%QUESTION%" <nul >nul 2>&1
if "%errorlevel%"=="0" set FOUND=%*
exit /b
