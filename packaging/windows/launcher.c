/* Runs start.py on the Python in the program folder, wherever the download has been put.
   Python runs inside this process, so screen readers and the taskbar know the game as Minespeak.
   downloads.py defines ROLE, PROGRAM and PYTHON_DLL. */
#include <stdlib.h>
#include <string.h>
#include <windows.h>
#include <pathcch.h>

typedef int (*PythonMain)(int, wchar_t **);

static wchar_t here[PATHCCH_MAX_CCH], program[PATHCCH_MAX_CCH];
static wchar_t library[PATHCCH_MAX_CCH], script[PATHCCH_MAX_CCH];

static void join(wchar_t *path, const wchar_t *folder, const wchar_t *name) {
    PathCchCombineEx(path, PATHCCH_MAX_CCH, folder, name, PATHCCH_ALLOW_LONG_PATHS);
}

int wmain(int count, wchar_t **given) {
    GetModuleFileNameW(NULL, here, PATHCCH_MAX_CCH);
    PathCchRemoveFileSpec(here, PATHCCH_MAX_CCH);
    join(program, here, PROGRAM);
    join(library, program, PYTHON_DLL);
    join(script, program, L"start.py");

    AddDllDirectory(program); /* SetDllDirectoryW would pass to the browser that the game starts */
    HMODULE python = LoadLibraryExW(library, NULL, LOAD_WITH_ALTERED_SEARCH_PATH);
    if (!python) { /* File Explorer runs a program in a zip without the files beside it */
        MessageBoxW(NULL,
                    L"Minespeak cannot find its files. If it is still in the zip, choose Extract "
                    L"All on the zip, and start it from the new folder. It needs Windows 10 or later.",
                    L"Minespeak", MB_ICONERROR | MB_SETFOREGROUND);
        return 2;
    }

    wchar_t *ours[] = {given[0], L"-I", L"-B", script, ROLE};
    int total = ARRAYSIZE(ours) + count - 1;
    wchar_t **arguments = calloc(total + 1, sizeof *arguments);
    memcpy(arguments, ours, sizeof ours);
    memcpy(arguments + ARRAYSIZE(ours), given + 1, (count - 1) * sizeof *given);
    return ((PythonMain)GetProcAddress(python, "Py_Main"))(total, arguments);
}
