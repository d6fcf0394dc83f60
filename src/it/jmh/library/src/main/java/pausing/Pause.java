package pausing;

public final class Pause {
  private Pause() {}

  public static void take() throws InterruptedException {
    Thread.sleep(2);
  }
}
