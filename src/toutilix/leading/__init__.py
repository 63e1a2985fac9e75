"""What an adult needs to lead games for one child or a class. Nothing here waits or stores."""
