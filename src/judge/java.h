/* Finds the class to run in Java source, whatever its file is called. */
#pragma once

enum { JAVA_NAME_BYTES = 200 };

typedef struct JavaClass {
    char name[JAVA_NAME_BYTES];
    char full_name[2 * JAVA_NAME_BYTES]; /* with its package */
} JavaClass;

/* The public class, or else Main, or else the first class. */
JavaClass java_find_class(const char *source);
