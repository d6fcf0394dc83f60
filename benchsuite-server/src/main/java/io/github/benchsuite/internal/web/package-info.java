/**
 * The routes, and the one guard that stands before them all. A route says what it needs, and gets
 * its caller only from that guard.
 */
@NullMarked
package io.github.benchsuite.internal.web;

import org.jspecify.annotations.NullMarked;
