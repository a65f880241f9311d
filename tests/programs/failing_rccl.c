// An RCCL that cannot start: as on a driver without legacy IPC, or otherwise without peer access.
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { UNHANDLED_HIP_ERROR = 1, SYSTEM_ERROR = 2, INVALID_USAGE = 5 };

// With ROCDOCTOR_MOCK_HANGS it hangs instead, and adds a line to the file of that name.
int ncclCommInitRank() {
  const char *hangs = getenv("ROCDOCTOR_MOCK_HANGS");
  if (hangs) {
    FILE *tally = fopen(hangs, "a");
    fputs("hung\n", tally);
    fclose(tally);
    for (;;) pause();
  }
  if (getenv("NCCL_P2P_DISABLE")) return SYSTEM_ERROR;
  puts("node:7:7 [0] transport/p2p.cc:235 NCCL WARN hipIpcGetMemHandle failed : invalid argument");
  fflush(stdout);
  return UNHANDLED_HIP_ERROR;
}

const char *ncclGetErrorString(int status) {
  return status == SYSTEM_ERROR ? "unhandled system error" : "unhandled cuda error";
}

int ncclGetUniqueId() { return 0; }
int ncclGetVersion() { return INVALID_USAGE; }
int ncclAllReduce() { return INVALID_USAGE; }
int ncclReduceScatter() { return INVALID_USAGE; }
int ncclAllGather() { return INVALID_USAGE; }
