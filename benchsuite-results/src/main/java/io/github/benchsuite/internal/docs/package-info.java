/**
 * Keeps the figures in a project's Markdown current. It finds the marked regions, and fills each
 * with tables and drawings of the results.
 */
@NullMarked
package io.github.benchsuite.internal.docs;

import org.jspecify.annotations.NullMarked;
