; The installer. It is for one user, so it writes only to its folder, HKCU and the Start menu.
Target amd64-unicode
SetCompressor /SOLID lzma
SetCompressorDictSize 32
!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Labyrinthe"
!define LESSON_KEY "Software\Classes\Labyrinthe.Lesson"
!define WINDOW "$INSTDIR\labyrinthe-window.exe"

OutFile "${OUTPUT}"
Name Labyrinthe
BrandingText "Labyrinthe ${VERSION}"
RequestExecutionLevel user
ManifestDPIAware true
AllowSkipFiles off
InstallDir "$LOCALAPPDATA\Programs\Labyrinthe"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation
VIProductVersion "${VERSION}.0"
VIAddVersionKey FileDescription "Labyrinthe setup"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright ""

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${SIDE_PICTURE}"
!define MUI_FINISHPAGE_RUN "${WINDOW}"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE French

LangString IS_OPEN ${LANG_ENGLISH} "Labyrinthe is open. Close it, then try again."
LangString IS_OPEN ${LANG_FRENCH} "Labyrinthe est ouvert. Fermez-le, puis réessayez."
LangString LESSON ${LANG_ENGLISH} "Labyrinthe lesson"
LangString LESSON ${LANG_FRENCH} "Leçon de Labyrinthe"

; Stop before anything is changed if this copy is running: Windows then refuses to open it to write.
!macro RequireClosed PROGRAM
  ${DoWhile} ${FileExists} "$INSTDIR\runtime\${PROGRAM}"
    ClearErrors
    FileOpen $0 "$INSTDIR\runtime\${PROGRAM}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(IS_OPEN)" /SD IDCANCEL IDRETRY`
      SetErrorLevel 2
      Quit
    ${EndIf}
  ${Loop}
!macroend

; Given an impossible folder by /D=, NSIS would quietly install in the usual one.
Function .onInit
  System::Call "kernel32::GetCommandLineW() w .r0" ; $CMDLINE has had /D= taken out
  ${GetOptions} $0 /D= $1
  StrLen $2 $1
  StrCpy $3 $INSTDIR $2
  ${If} $3 != $1
    StrCpy $INSTDIR $1
  ${EndIf}
FunctionEnd

Section
  !insertmacro RequireClosed python.exe
  !insertmacro RequireClosed pythonw.exe
  ; An older version removes its own files, since a module left behind could still be imported.
  ${If} ${FileExists} "$INSTDIR\uninstall-labyrinthe.exe"
    ExecWait '"$INSTDIR\uninstall-labyrinthe.exe" /S /UPGRADE _?=$INSTDIR'
  ${EndIf}

  SetOutPath "$INSTDIR"
  SetDetailsPrint none ; showing thousands of names would take longer than writing the files
  File /r "${FOLDER}/*"
  WriteUninstaller "$INSTDIR\uninstall-labyrinthe.exe"

  SetOutPath "$DOCUMENTS" ; where the shortcut starts, and not among the program's files
  CreateShortcut "$SMPROGRAMS\Labyrinthe.lnk" "${WINDOW}" "" "${WINDOW}" 0

  WriteRegStr HKCU "Software\Classes\.lesson" "" Labyrinthe.Lesson
  WriteRegStr HKCU "${LESSON_KEY}" "" "$(LESSON)"
  WriteRegStr HKCU "${LESSON_KEY}\DefaultIcon" "" '"${WINDOW}",0'
  WriteRegStr HKCU "${LESSON_KEY}\shell\open\command" "" '"${WINDOW}" "%1"'
  ${RefreshShellIcons}

  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName Labyrinthe
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "${WINDOW}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall-labyrinthe.exe"'
  WriteRegStr HKCU "${UNINSTALL_KEY}" QuietUninstallString '"$INSTDIR\uninstall-labyrinthe.exe" /S'
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" EstimatedSize ${KILOBYTES}
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro RequireClosed python.exe
  !insertmacro RequireClosed pythonw.exe
  ; Files go by name, so whatever the user has saved among them stays.
  SetDetailsPrint none
  !include "${REMOVALS}"

  ClearErrors
  ${GetOptions} $CMDLINE /UPGRADE $0
  ${IfNot} ${Errors}
    Return
  ${EndIf}
  Delete "$INSTDIR\uninstall-labyrinthe.exe"
  RMDir "$INSTDIR"

  ; A later copy, in another folder, may have taken over the shortcut and the lessons.
  ReadRegStr $0 HKCU "${UNINSTALL_KEY}" InstallLocation
  ${If} $0 == $INSTDIR
    Delete "$SMPROGRAMS\Labyrinthe.lnk"
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
    DeleteRegKey HKCU "${LESSON_KEY}"
    ReadRegStr $0 HKCU "Software\Classes\.lesson" ""
    ${If} $0 == Labyrinthe.Lesson
      DeleteRegKey HKCU "Software\Classes\.lesson"
    ${EndIf}
    ${RefreshShellIcons}
  ${EndIf}
SectionEnd
