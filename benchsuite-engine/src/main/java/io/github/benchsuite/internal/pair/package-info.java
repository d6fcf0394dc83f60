/**
 * Measures old and new code in pairs of JVMs, so that both meet the same machine, and decides when
 * enough pairs have been seen. Within a pair the two take short turns, unless they cannot both be
 * alive.
 */
@NullMarked
package io.github.benchsuite.internal.pair;

import org.jspecify.annotations.NullMarked;
