/**
 * Gets hold of the code that a tree is compared with: a snapshot that was kept, or a commit that is
 * built elsewhere. The build tool's part in that is behind {@code Builds}.
 */
@NullMarked
package io.github.benchsuite.internal.oldcode;

import org.jspecify.annotations.NullMarked;
