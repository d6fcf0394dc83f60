/**
 * All the SQL, which is the same on SQLite and on PostgreSQL. A benchmark is found only through its
 * organisation, and all else only through its benchmark.
 */
@NullMarked
package io.github.benchsuite.internal.store;

import org.jspecify.annotations.NullMarked;
