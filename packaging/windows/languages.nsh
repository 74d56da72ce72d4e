; NSIS picks the system's language, or else the first, and has its own words for every page.
; The few words here are model-translated. Each but the last follows "Minespeak" in the Start menu.
!macro Language name by_voice in_terminal doctor manual running
  !insertmacro MUI_LANGUAGE "${name}"
  LangString ByVoice ${LANG_${name}} "${by_voice}"
  LangString InTerminal ${LANG_${name}} "${in_terminal}"
  LangString Doctor ${LANG_${name}} "${doctor}"
  LangString Manual ${LANG_${name}} "${manual}"
  LangString Running ${LANG_${name}} "${running}"
!macroend

!insertmacro Language English "by voice" "in a terminal" "doctor" "manual" \
  "Minespeak is running. Close it, then try again. Your games are kept."
!insertmacro Language Spanish "por voz (en inglés)" "en una terminal" "diagnóstico" "manual" \
  "Minespeak está abierto. Ciérralo y vuelve a intentarlo. Tus partidas se conservan."
!insertmacro Language German "per Sprache (Englisch)" "im Terminal" "Diagnose" "Handbuch" \
  "Minespeak läuft noch. Beenden Sie es und versuchen Sie es erneut. Ihre Spiele bleiben erhalten."
!insertmacro Language French "à la voix (en anglais)" "dans un terminal" "diagnostic" "manuel" \
  "Minespeak est ouvert. Fermez-le, puis réessayez. Vos parties sont conservées."
!insertmacro Language PortugueseBR "por voz (em inglês)" "no terminal" "diagnóstico" "manual" \
  "O Minespeak está aberto. Feche-o e tente de novo. Suas partidas são mantidas."
!insertmacro Language Russian "голосом (на английском)" "в терминале" "диагностика" "руководство" \
  "Minespeak запущен. Закройте его и повторите попытку. Ваши игры сохранятся."
