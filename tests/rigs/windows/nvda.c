/* A stand-in for NVDA, which logs what it is asked to say to the file "heard". It also logs each
   change of the foreground window, at which NVDA would cancel its speech.
   While a file "frozen" exists its calls block. While "absent" exists they fail as they would with
   NVDA not running: under Wine 8, having no server at all looks like success. */
#include <stdio.h>
#include <stdlib.h>
#include <windows.h>
#include "nvda.h"

static int exists(const char *name) { return GetFileAttributesA(name) != INVALID_FILE_ATTRIBUTES; }

static void note(const char *call, const wchar_t *text) {
    static SRWLOCK lock = SRWLOCK_INIT;
    static char utf8[16384];
    AcquireSRWLockExclusive(&lock);
    WideCharToMultiByte(CP_UTF8, 0, text, -1, utf8, sizeof utf8, NULL, NULL);
    FILE *log = fopen("heard", "ab");
    fprintf(log, "%s %s\n", call, utf8);
    fclose(log);
    ReleaseSRWLockExclusive(&lock);
}

static error_status_t answer(const char *call, const wchar_t *text) {
    while (exists("frozen")) Sleep(25);
    if (exists("absent")) return RPC_S_SERVER_UNAVAILABLE;
    if (call) note(call, text);
    return RPC_S_OK;
}

error_status_t is_running(void) { return answer(NULL, NULL); }
error_status_t speak(const wchar_t *text) { return answer("speak", text); }
error_status_t cancel(void) { return answer("cancel", L""); }
error_status_t braille(const wchar_t *text) { return answer("braille", text); }
void *__RPC_USER MIDL_user_allocate(size_t size) { return malloc(size); }
void __RPC_USER MIDL_user_free(void *block) { free(block); }

int main(void) {
    DWORD session;
    wchar_t desktop[64], endpoint[128];
    ProcessIdToSessionId(GetCurrentProcessId(), &session);
    GetUserObjectInformationW(GetThreadDesktop(GetCurrentThreadId()), UOI_NAME, desktop, sizeof desktop, NULL);
    swprintf(endpoint, 128, L"NvdaCtlr.%lu.%ls", session, desktop);
    if (RpcServerUseProtseqEpW(L"ncalrpc", 16, endpoint, NULL) ||
        RpcServerRegisterIf(Nvda_v1_0_s_ifspec, NULL, NULL) || RpcServerListen(1, 16, TRUE))
        return 1;
    note("ready", L"");
    for (HWND before = NULL;; Sleep(10)) {
        HWND front = GetForegroundWindow();
        if (front != before) note("foreground", L"");
        before = front;
    }
}
