/**
 * The HTML page. Views turn results into a few kinds of block, and each kind has a template that
 * escapes. The page's script adds only charts and controls.
 */
@NullMarked
package io.github.benchsuite.internal.page;

import org.jspecify.annotations.NullMarked;
