/**
 * How the engine speaks to people: where its lines go, the error that a user can fix, and the
 * spelling of quantities. A message names the thing, the value and the way out.
 */
@NullMarked
package io.github.benchsuite.internal.message;

import org.jspecify.annotations.NullMarked;
