@echo off
rem Starts Playfield from a checkout, building it first when a source is newer than the last build.
setlocal
set "ROOT=%~dp0"
set "TARGET=%ROOT%app\target"
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"

if not exist "%TARGET%\built" goto build
powershell -NoProfile -Command "Set-Location -LiteralPath $env:ROOT; $built = (Get-Item app\target\built).LastWriteTime; exit [int][bool](@(Get-Item pom.xml, *\pom.xml) + @(Get-Item examples, docs, *\src\main | Get-ChildItem -Recurse) | Where-Object LastWriteTime -gt $built)"
if not errorlevel 1 goto run

:build
echo playfield: building; the first time takes a minute or two 1>&2
pushd "%ROOT%"
call mvn --batch-mode --quiet -Dquick -Dmaven.test.skip --projects app --also-make package 1>&2
if errorlevel 1 exit /b 1
popd
echo built> "%TARGET%\built"

:run
rem "set /p" would cut these lines at 1,023 characters.
for /f "usebackq delims=" %%p in ("%TARGET%\class-path") do set "LIBRARIES=%%p"
for /f "usebackq delims=" %%p in ("%TARGET%\module-path") do set "JAVAFX=%%p"
set "MODE=window"
for %%c in (build explain --version -V --help -h) do if "%~1"=="%%c" set "MODE=build"
if "%~1"=="run" set "MODE=run"
set "MODULES="
if %MODE%==window set MODULES=--module-path "%JAVAFX%" --add-modules javafx.controls --enable-native-access=javafx.graphics
"%JAVA%" "@%ROOT%app\src\main\launcher\%MODE%.options" "@%ROOT%emulator\jit.options" %MODULES% "-Dplayfield.checkout=%ROOT%." -cp "%TARGET%\playfield.jar;%LIBRARIES%" %PLAYFIELD_JAVA_OPTIONS% playfield.cli.Main %*
exit /b %errorlevel%
