/**
 * The named results that users commit. A baseline is only ever replaced by a whole run that
 * succeeded, or updated in the rows that a filtered run measured.
 */
@NullMarked
package io.github.benchsuite.internal.baseline;

import org.jspecify.annotations.NullMarked;
