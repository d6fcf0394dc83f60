/**
 * What the team's server and its clients say to each other, as records, and where. The server's
 * openapi.yaml describes the same for other clients.
 */
@NullMarked
package io.github.benchsuite.internal.protocol;

import org.jspecify.annotations.NullMarked;
