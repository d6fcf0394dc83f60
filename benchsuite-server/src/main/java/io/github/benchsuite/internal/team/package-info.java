/**
 * What the server does, apart from HTTP: it lets callers in, takes parts, makes runs of them and
 * answers questions. Merging and scoring are the engine's.
 */
@NullMarked
package io.github.benchsuite.internal.team;

import org.jspecify.annotations.NullMarked;
