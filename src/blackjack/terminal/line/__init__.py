"""Line mode: a scrolling conversation."""
