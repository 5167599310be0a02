// Preloaded into a server. Each flush takes FLUSH_MS longer, and none ends while the file FLUSH_GATE exists.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdlib.h>
#include <unistd.h>

static int flush_slowly(const char *name, int file) {
  const char *ms = getenv("FLUSH_MS"), *gate = getenv("FLUSH_GATE");
  if (ms) usleep(1000 * atoi(ms));
  while (gate && access(gate, F_OK) == 0) usleep(1000);
  return ((int (*)(int))dlsym(RTLD_NEXT, name))(file);
}

int fsync(int file) { return flush_slowly("fsync", file); }
int fdatasync(int file) { return flush_slowly("fdatasync", file); }
