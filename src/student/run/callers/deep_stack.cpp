// Judges give a program a deep stack. Linux lets a running program ask for one.
#ifdef __linux__
#include <sys/resource.h>

__attribute__((constructor)) static void deepen_stack() {
    const rlim_t wanted = 512 << 20;
    rlimit stack;
    if (getrlimit(RLIMIT_STACK, &stack) == 0 && stack.rlim_cur < wanted) {
        stack.rlim_cur = wanted < stack.rlim_max ? wanted : stack.rlim_max;
        setrlimit(RLIMIT_STACK, &stack);
    }
}
#endif
