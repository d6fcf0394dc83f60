/**
 * A client's way to the team's server: which one it is, the secret that opens it, and the requests.
 * Every failure here is a message that holds no secret.
 */
@NullMarked
package io.github.benchsuite.internal.remote;

import org.jspecify.annotations.NullMarked;
