/* The groups of rows. A build defines as 1 those that its memory has room for. */
#ifndef ROWS_H
#define ROWS_H

#ifndef WITH_MAIN /* the public calls of the paper's tables */
#define WITH_MAIN 0
#endif
#ifndef WITH_EXTRA /* prepared keys, and the public peer */
#define WITH_EXTRA 0
#endif
#ifndef WITH_BATCHES
#define WITH_BATCHES 0
#endif
#ifndef WITH_LENGTHS /* messages of 0 bytes to 1 MB */
#define WITH_LENGTHS 0
#endif
#ifndef WITH_RAW
#define WITH_RAW 0
#endif
#ifndef WITH_FIELD
#define WITH_FIELD 0
#endif

/* No rows, but the memory for host/pool.c's inputs. */
#ifndef WITH_POOL
#define WITH_POOL 0
#endif

#ifdef GLS254_VERIFY_ONLY
#define WITH_SECRETS 0
#else
#define WITH_SECRETS 1
#endif

#endif
