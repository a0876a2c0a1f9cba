; labyrinthe-window.exe: opens the window with the Python beside it, wherever the folder is.
Target amd64-unicode
!include FileFunc.nsh

OutFile "${FOLDER}/labyrinthe-window.exe"
Icon "${ICON}"
Name Labyrinthe
RequestExecutionLevel user
SilentInstall silent
VIProductVersion "${VERSION}.0"
VIAddVersionKey FileDescription Labyrinthe
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright ""

Section
  ${GetParameters} $0
  ClearErrors
  Exec '"$EXEDIR\runtime\pythonw.exe" -I "$EXEDIR\runtime\start.py" $0'
  IfErrors 0 +3
    MessageBox MB_ICONSTOP "Extract the whole zip first, then open this file in the new folder.$\n$\nExtrayez d’abord tout le zip, puis ouvrez ce fichier dans le nouveau dossier."
    SetErrorLevel 2
SectionEnd
