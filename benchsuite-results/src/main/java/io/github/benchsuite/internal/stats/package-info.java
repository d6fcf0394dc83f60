/** Statistics as pure functions over samples. Nothing here knows of forks, rows or tables. */
@NullMarked
package io.github.benchsuite.internal.stats;

import org.jspecify.annotations.NullMarked;
