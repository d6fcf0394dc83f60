/**
 * What a task benchmark is asked to do, and what it records. These values cross the wire, and the
 * engine writes the records as they are.
 */
@NullMarked
package io.github.benchsuite.internal.task;

import org.jspecify.annotations.NullMarked;
