/**
 * The engine's front door. It takes one module from settings through discovery, plan and forks to
 * files, and records the circumstances that the numbers were made in.
 */
@NullMarked
package io.github.benchsuite.internal.run;

import org.jspecify.annotations.NullMarked;
