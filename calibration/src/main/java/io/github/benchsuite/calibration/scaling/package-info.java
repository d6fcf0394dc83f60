/** Measures how often a scaling gate is right, on functions whose growth is known. */
@NullMarked
package io.github.benchsuite.calibration.scaling;

import org.jspecify.annotations.NullMarked;
