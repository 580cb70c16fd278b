"""Let other devices join, from JupyterLab on a laptop whose networks are stand-ins."""

import pytest
from playwright.sync_api import expect

from tests.browser.devices import faults, press
from tests.browser.lab import PHONE, Server
from tests.browser.test_class import pupils_link
from tests.networks import CABLE, OTHER_WI_FI, VPN, WI_FI, ComputerApart, by_way_of, ip_of

pytestmark = pytest.mark.slow


def join_by(devices, teacher, adapter, name):
    link = pupils_link(teacher)
    assert link.startswith(f"http://{ip_of(adapter)}:")
    phone = PHONE | {"extra_http_headers": by_way_of(adapter)}
    return devices.pupil(link.replace(ip_of(adapter), "127.0.0.1"), name, phone)


def test_other_devices_are_let_into_the_class_alone_and_the_address_follows(devices, tmp_path):
    computer = ComputerApart(tmp_path, VPN, CABLE, WI_FI)
    with Server(tmp_path) as server:
        teacher = devices.new(f"{server.url}/class/start/how-long-is-a-game?token={server.token}")
        projector = devices.beside(teacher.context, f"{server.url}/class/projector")
        press(teacher, "Let other devices join")
        expect(teacher.get_by_text("Only this computer can join")).to_have_count(0)
        expect(projector.get_by_text(ip_of(WI_FI))).to_be_visible()
        expect(teacher.get_by_text("No device has got through yet")).to_be_visible()
        assert faults(teacher) + faults(projector) == []

        teacher.get_by_label("Address in the QR code").select_option(label="10.20.0.7, by cable")
        expect(projector.get_by_text(ip_of(CABLE))).to_be_visible()
        asha = join_by(devices, teacher, CABLE, "Asha")
        press(asha, "Over 50")
        expect(teacher.get_by_role("cell", name="Over 50")).to_be_visible()
        expect(teacher.get_by_text("No device has got through yet")).to_have_count(0)
        own_port = asha.url.partition("/join/")[0]
        for page in ("lab", "api/contents", f"{server.prefix[1:]}/api/kernels", "start"):
            assert asha.request.get(f"{own_port}/{page}").status == 404
        assert asha.request.get(f"{own_port}/teach").status == 403

        computer.plug_in(OTHER_WI_FI)
        expect(projector.get_by_text("The address has changed")).to_be_visible()
        expect(teacher.get_by_text("Everybody must scan the QR code again")).to_be_visible()
        ben = join_by(devices, teacher, OTHER_WI_FI, "Ben")
        expect(projector.get_by_text("The address has changed")).to_have_count(0)
        for page in (teacher, projector, asha, ben):
            page.goto("about:blank")
