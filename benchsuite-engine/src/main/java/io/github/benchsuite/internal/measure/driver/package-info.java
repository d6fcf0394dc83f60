/** What the drivers of all kinds of benchmark offer, and what they share. */
@NullMarked
package io.github.benchsuite.internal.measure.driver;

import org.jspecify.annotations.NullMarked;
