/**
 * What a run produced, in the shape of {@code results.json}. One row serves every kind of
 * benchmark. A component that is null was not measured, and is left out of the file.
 */
@NullMarked
package io.github.benchsuite.internal.results;

import org.jspecify.annotations.NullMarked;
