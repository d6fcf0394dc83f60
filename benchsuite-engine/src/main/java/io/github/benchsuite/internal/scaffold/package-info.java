/** Sets a project up for its first benchmark. It only ever adds, and overwrites nothing. */
@NullMarked
package io.github.benchsuite.internal.scaffold;

import org.jspecify.annotations.NullMarked;
