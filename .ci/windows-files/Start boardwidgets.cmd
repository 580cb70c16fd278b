@echo off
setlocal
title boardwidgets
rem There are no blocks in brackets here, because a folder's name may have a bracket in it.
if not exist "%~dp0app\python.exe" goto still_zipped

rem Take nothing from any other Python on this computer.
set PYTHONHOME=
set PYTHONPATH=
set PYTHONNOUSERSITE=1
set JUPYTER_PREFER_ENV_PATH=1
set PYTHONUTF8=1

echo boardwidgets is starting, and will open in your browser. The first time can take a minute.
"%~dp0app\python.exe" -P -m boardwidgets start %*
if not errorlevel 1 exit /b 0
echo.
echo boardwidgets has stopped. "Read me" has some things to try.
pause
exit /b 1

:still_zipped
echo This file cannot start without the "app" folder beside it. It may still be inside the zip.
echo Close this window, right-click the zip, and choose "Extract All".
echo Then double-click "Start boardwidgets" in the new folder.
pause
exit /b 1
