/**
 * Takes what a goal wrote to the team's server, and back. It is cut into one part for each
 * benchmark, which is the same whether it is streamed, kept for later or exported.
 */
@NullMarked
package io.github.benchsuite.internal.upload;

import org.jspecify.annotations.NullMarked;
