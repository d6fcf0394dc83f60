/**
 * Starts JVMs, talks to them, and accounts for every way that one can end. Nothing that a fork
 * prints or leaves running gets past this package.
 */
@NullMarked
package io.github.benchsuite.internal.fork;

import org.jspecify.annotations.NullMarked;
