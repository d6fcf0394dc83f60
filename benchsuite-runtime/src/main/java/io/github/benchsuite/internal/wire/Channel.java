package io.github.benchsuite.internal.wire;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * One end of the connection between the controller and a fork. A frame is the protocol's version, a
 * length and one message, and is built whole before any of it is sent.
 *
 * <p>This uses a plain socket, not a {@code SocketChannel}, which would close for good as soon as
 * the code under test interrupted a thread that writes to it.
 *
 * @param <I> the messages that this end receives
 * @param <O> the messages that this end sends
 */
public final class Channel<I, O> implements Closeable {
  private static final int VERSION = 1;
  private static final int MAX_FRAME_BYTES = 64 << 20;

  private final Socket socket;
  private final DataInputStream in;
  private final DataOutputStream out;
  private final Class<I> inbound;
  private final Class<O> outbound;

  private Channel(Socket socket, Class<I> inbound, Class<O> outbound) throws IOException {
    socket.setTcpNoDelay(true);
    this.socket = socket;
    this.in = new DataInputStream(new BufferedInputStream(socket.getInputStream()));
    this.out = new DataOutputStream(new BufferedOutputStream(socket.getOutputStream()));
    this.inbound = inbound;
    this.outbound = outbound;
  }

  /** The fork's end. It opens with the token, which shows that the controller started it. */
  public static Channel<ForkCommand, Reply> connect(String address, int port, String token)
      throws IOException {
    Socket socket = new Socket(Proxy.NO_PROXY);
    socket.connect(new InetSocketAddress(address, port));
    socket.getOutputStream().write(token.getBytes(UTF_8));
    return new Channel<>(socket, ForkCommand.class, Reply.class);
  }

  /** The controller's end, or empty if whoever connected does not know the token. */
  public static Optional<Channel<Reply, ForkCommand>> admit(Socket socket, String token)
      throws IOException {
    byte[] expected = token.getBytes(UTF_8);
    try {
      if (Arrays.equals(expected, socket.getInputStream().readNBytes(expected.length))) {
        return Optional.of(new Channel<>(socket, Reply.class, ForkCommand.class));
      }
    } catch (IOException silentOrGone) {
      // That is no more the fork than a caller with a wrong token.
    }
    socket.close();
    return Optional.empty();
  }

  /** Sends a message. Any thread may. */
  public synchronized void send(O message) throws IOException {
    ByteArrayOutputStream frame = new ByteArrayOutputStream();
    Codec.write(new DataOutputStream(frame), outbound, message);
    out.writeInt(VERSION);
    out.writeInt(frame.size());
    frame.writeTo(out);
    out.flush();
  }

  /**
   * Waits for a message.
   *
   * @param timeoutMillis how long to wait, where 0 is for ever
   * @throws SocketTimeoutException if none came in time
   * @throws EOFException if the other end hung up
   */
  public I receive(int timeoutMillis) throws IOException {
    return receive(timeoutMillis, UnaryOperator.identity());
  }

  /** Waits for a message, and passes each of its texts through a filter. */
  public I receive(int timeoutMillis, UnaryOperator<String> filter) throws IOException {
    socket.setSoTimeout(timeoutMillis);
    int version = in.readInt();
    int length = in.readInt();
    if (version != VERSION || length < 0 || length > MAX_FRAME_BYTES) {
      throw new IOException(
          "Expected a frame of protocol "
              + VERSION
              + ", but got "
              + length
              + " bytes of "
              + version);
    }
    byte[] frame = new byte[length];
    in.readFully(frame);
    return inbound.cast(
        Codec.read(new DataInputStream(new ByteArrayInputStream(frame)), inbound, filter));
  }

  @Override
  public void close() throws IOException {
    socket.close();
  }
}
