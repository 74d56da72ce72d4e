; Installs for one user, with no administrator. Saves are in another folder, which this never names.
; downloads.py defines VERSION, FOLDER, KILOBYTES, PYTHON_DLL, REMOVALS and INSTALLER.
Target amd64-unicode
SetCompressor /SOLID lzma
RequestExecutionLevel user
ManifestDPIAware true

!include LogicLib.nsh
!include MUI2.nsh

!define APPS_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Minespeak"
!define UNINSTALLER "Uninstall Minespeak.exe"
!define MENU "$SMPROGRAMS\Minespeak"
!define STILL_RUNNING 3 ; an exit status

Name "Minespeak"
BrandingText "Minespeak ${VERSION}"
OutFile "${INSTALLER}"
InstallDir "$LOCALAPPDATA\Programs\Minespeak"
InstallDirRegKey HKCU "${APPS_KEY}" InstallLocation
AllowSkipFiles off

!define MUI_FINISHPAGE_RUN "$INSTDIR\Minespeak.exe"
!define MUI_FINISHPAGE_NOREBOOTSUPPORT
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!include languages.nsh

; Windows lets nobody write to a library that a program has loaded.
!macro WaitUntilClosed folder
  ${DoWhile} ${FileExists} "${folder}\program\${PYTHON_DLL}"
    ClearErrors
    FileOpen $0 "${folder}\program\${PYTHON_DLL}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(Running)" /SD IDCANCEL IDCANCEL`
      SetErrorLevel ${STILL_RUNNING}
      Quit
    ${EndIf}
  ${Loop}
!macroend

Section
  SetDetailsPrint none ; or a screen reader would read out the name of every file
  !insertmacro WaitUntilClosed $INSTDIR

  ; Only the earlier version's own uninstaller knows which files it had.
  ReadRegStr $1 HKCU "${APPS_KEY}" InstallLocation
  ${If} $1 != ""
  ${AndIf} ${FileExists} "$1\${UNINSTALLER}"
    !insertmacro WaitUntilClosed $1
    ExecWait '"$1\${UNINSTALLER}" /S _?=$1'
    Delete "$1\${UNINSTALLER}"
    RMDir $1
  ${EndIf}

  SetOutPath $INSTDIR
  File /r "${FOLDER}/*"
  WriteUninstaller "$INSTDIR\${UNINSTALLER}"

  SetOutPath $DOCUMENTS ; the shortcuts start here, so a file that the game writes is easy to find
  CreateDirectory "${MENU}"
  CreateShortcut "${MENU}\Minespeak.lnk" "$INSTDIR\Minespeak.exe"
  CreateShortcut "${MENU}\Minespeak $(ByVoice).lnk" "$INSTDIR\Play by voice.exe"
  CreateShortcut "${MENU}\Minespeak $(InTerminal).lnk" "$INSTDIR\Tools\minespeak.exe"
  CreateShortcut "${MENU}\Minespeak $(Doctor).lnk" "$INSTDIR\Tools\Doctor.cmd"
  CreateShortcut "${MENU}\Minespeak $(Manual).lnk" "$INSTDIR\Read the manual.html"

  WriteRegStr HKCU "${APPS_KEY}" DisplayName "Minespeak"
  WriteRegStr HKCU "${APPS_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${APPS_KEY}" Publisher "The Minespeak maintainers"
  WriteRegStr HKCU "${APPS_KEY}" InstallLocation $INSTDIR
  WriteRegStr HKCU "${APPS_KEY}" UninstallString '"$INSTDIR\${UNINSTALLER}"'
  WriteRegStr HKCU "${APPS_KEY}" QuietUninstallString '"$INSTDIR\${UNINSTALLER}" /S'
  WriteRegDWORD HKCU "${APPS_KEY}" EstimatedSize ${KILOBYTES}
  WriteRegDWORD HKCU "${APPS_KEY}" NoModify 1
  WriteRegDWORD HKCU "${APPS_KEY}" NoRepair 1
SectionEnd

Section Uninstall
  SetDetailsPrint none
  !insertmacro WaitUntilClosed $INSTDIR
  RMDir /r "$INSTDIR\program\Lib\site-packages\comtypes\gen" ; the fallback voice's cache
  !include "${REMOVALS}"
  Delete "$INSTDIR\${UNINSTALLER}"
  RMDir $INSTDIR
  Delete "${MENU}\Minespeak*.lnk" ; in whichever language they were made
  RMDir "${MENU}"
  DeleteRegKey HKCU "${APPS_KEY}"
  SetDetailsPrint both
SectionEnd
