/**
 * Questions to the user's git repository, and copies of its commits. Nothing here writes to its
 * work tree, its index or its refs.
 */
@NullMarked
package io.github.benchsuite.internal.git;

import org.jspecify.annotations.NullMarked;
