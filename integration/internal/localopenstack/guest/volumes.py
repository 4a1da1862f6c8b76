"""Cinder's fake driver, with no need of a disk to write an image to."""

from cinder.tests import fake_driver


class Driver(fake_driver.FakeLoggingVolumeDriver):
    def clone_image(self, *args, **kwargs):
        return None, True
