/* The C API of Gridwright, for any language that can call C. docs/c-api.md has examples.
 * Every function may be called from several threads at once, and none prints or opens a file. */

#ifndef GRIDWRIGHT_GRIDWRIGHT_H
#define GRIDWRIGHT_GRIDWRIGHT_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* How a call went. These are the command's exit statuses. */
enum { /* NOLINT(performance-enum-size): C has no other size. */
       GRIDWRIGHT_OK = 0,
       /* A puzzle had no solution or several or was left unfinished, or too few were made. */
       GRIDWRIGHT_UNSOLVED = 1,
       /* A bad argument, option or puzzle. */
       GRIDWRIGHT_FAILED = 2,
       GRIDWRIGHT_STOPPED = 130
};

/* What is known about one puzzle of a batch. */
enum { /* NOLINT(performance-enum-size): C has no other size. */
       GRIDWRIGHT_UNIQUE = 0,
       GRIDWRIGHT_MULTIPLE = 1,
       GRIDWRIGHT_NONE = 2,
       /* A stop came first. */
       GRIDWRIGHT_UNKNOWN = 5,
       /* It has a character that is no cell, or givens that clash. */
       GRIDWRIGHT_INVALID = 6
};

/* No pointer to a reply or in one is null. Both texts end with a zero byte. */
typedef struct gridwright_reply {
    int code;
    /* The results: a line of JSON for each, unless the option `to` names another format. */
    const char* output;
    size_t output_size;
    /* Lines of UTF-8: the cause of each error, notes, and a summary. */
    const char* messages;
} gridwright_reply;

/* Ends the calls that were given it. A request is never taken back. */
typedef struct gridwright_stop gridwright_stop;

/* Any member may be null. The calls for one run never overlap, but may come from any thread. */
typedef struct gridwright_listener {
    /* Passed to the functions below. */
    void* context;
    /* `done` puzzles or other units are finished: a `share` from 0 to 1, or -1 if it is not known.
     */
    void (*on_progress)(void* context, uint64_t done, double share);
    /* Takes the output as it comes, in place of the reply: whole lines, with no zero byte after
     * them. */
    void (*on_output)(void* context, const char* bytes, size_t size);
    const gridwright_stop* stop;
} gridwright_listener;

/* Such as "0.2.0". */
const char* gridwright_version(void);

/* Runs a command, such as "sudoku solve". `options` is a JSON object with the names of the command
 * line, such as {"seed": 7, "level": "hard"}. `input` has the bytes of a file of puzzles in any
 * format, or of a picture. All but `command` may be null. Free the reply. */
const gridwright_reply* gridwright_run(const char* command, const char* options, const void* input,
                                       size_t input_size, const gridwright_listener* listener);

/* Solves `count` classic 9x9 Sudoku, and proves whether each solution is unique. A grid is 81
 * characters in row order, with `.` or `0` for a blank and nothing between grids. `solutions`
 * takes as many grids, all dots where there is none, and may be `puzzles` itself. `statuses` takes
 * `count` bytes. With 0 `threads` there is one for each core. `listener` may be null. Free the
 * reply, which has no output. */
const gridwright_reply* gridwright_solve_9x9(const char* puzzles, size_t count, char* solutions,
                                             uint8_t* statuses, unsigned threads,
                                             const gridwright_listener* listener);

/* Null if there is not enough memory. */
gridwright_stop* gridwright_stop_new(void);

/* These three do nothing with null. A stop must outlive the calls that were given it. */
void gridwright_stop_request(gridwright_stop* stop);
void gridwright_stop_free(gridwright_stop* stop);
void gridwright_reply_free(const gridwright_reply* reply);

#ifdef __cplusplus
}
#endif

#endif
