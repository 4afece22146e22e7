# Added to electron-builder's installer and uninstaller. The file types are those of electron-builder.yml.

!include LogicLib.nsh

!macro forEachFileType ACTION
  !insertmacro ${ACTION} sok
  !insertmacro ${ACTION} xsb
  !insertmacro ${ACTION} slc
!macroend

# electron-builder leaves the program's path unquoted, though it may have spaces.
!macro quoteOpenCommand EXT
  WriteRegStr SHELL_CONTEXT "Software\Classes\Quadrille.${EXT}\shell\open\command" "" '"$appExe" "%1"'
!macroend

# DeleteRegKey's /ifempty overlooks values in the NSIS that electron-builder uses.
!macro deleteKeyIfEmpty KEY
  ReadRegStr $0 SHELL_CONTEXT "${KEY}" ""
  ClearErrors
  EnumRegValue $1 SHELL_CONTEXT "${KEY}" 0
  ${If} ${Errors}
  ${AndIf} $0 == ""
    DeleteRegKey /ifempty SHELL_CONTEXT "${KEY}"
  ${EndIf}
!macroend

# What another program has registered for the extension stays.
!macro releaseExtension EXT
  ReadRegStr $0 SHELL_CONTEXT "Software\Classes\.${EXT}" ""
  ${If} $0 == "Quadrille.${EXT}"
    DeleteRegValue SHELL_CONTEXT "Software\Classes\.${EXT}" ""
  ${EndIf}
  DeleteRegValue SHELL_CONTEXT "Software\Classes\.${EXT}\OpenWithProgids" "Quadrille.${EXT}"
  !insertmacro deleteKeyIfEmpty "Software\Classes\.${EXT}\OpenWithProgids"
  !insertmacro deleteKeyIfEmpty "Software\Classes\.${EXT}"
!macroend

# The installer copies itself there for an updater, which Quadrille does not have.
!macro removeUpdaterFolder
  SetShellVarContext current
  RMDir /r "$LOCALAPPDATA\quadrille-updater"
  ${If} $installMode == "all"
    SetShellVarContext all
  ${EndIf}
!macroend

!macro customInstall
  !insertmacro forEachFileType quoteOpenCommand
  !insertmacro removeUpdaterFolder
!macroend

!macro customUnInstall
  Push $0
  Push $1
  !insertmacro forEachFileType releaseExtension
  !insertmacro removeUpdaterFolder
  ClearErrors
  Pop $1
  Pop $0
!macroend
