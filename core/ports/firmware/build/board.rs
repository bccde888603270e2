//! A row of `boards.tsv`, and what the linker and the firmware need to know of it.

use std::collections::HashMap;

use crate::{Result, setting};

/// The flash that is kept from the input. The code fits it on every board.
const CODE: u32 = 64 << 10;

pub(crate) struct Board {
    flash: u32,
    flash_size: u32,
    ram: u32,
    ram_size: u32,
    stack_size: u32,
    systick_hz: Option<u32>,
    /// The address of the UART, if the input comes over it.
    pub(crate) uart: Option<u32>,
}

impl Board {
    pub(crate) fn named(name: &str) -> Result<Self> {
        let mut rows = include_str!("../boards.tsv").lines().map(str::split_whitespace);
        let header = rows.next().ok_or("boards.tsv is empty")?;
        let row = rows.find(|row| row.clone().next() == Some(name));
        let row: HashMap<_, _> =
            header.zip(row.ok_or(format!("boards.tsv has no board {name}"))?).collect();
        let optional = |column| row.get(column).copied().and_then(number);
        let required =
            |column| optional(column).ok_or(format!("boards.tsv gives {name} no {column}"));

        let all_ram = required("ram_size")?;
        let stack_size = resized("HEADON_STACK", required("stack_size")?, 16, all_ram - 16)?;
        Ok(Self {
            flash: required("flash")?,
            flash_size: required("flash_size")?,
            ram: required("ram")?,
            ram_size: resized("HEADON_RAM", all_ram, stack_size + 16, all_ram)?,
            stack_size,
            systick_hz: optional("systick_hz"),
            uart: optional("uart"),
        })
    }

    pub(crate) fn room_for_input(&self) -> usize {
        self.flash_size.saturating_sub(CODE) as usize
    }

    /// The stack lies at the bottom of RAM, so that it overflows into a fault and not into data.
    /// cortex-m-rt and riscv-rt each take the names that they know.
    pub(crate) fn linker_script(&self) -> String {
        let Self { flash, flash_size, ram, ram_size, stack_size, .. } = self;
        format!(
            "MEMORY {{
                FLASH : ORIGIN = {flash:#x}, LENGTH = {flash_size}
                STACK : ORIGIN = {ram:#x}, LENGTH = {stack_size}
                RAM : ORIGIN = {ram:#x} + {stack_size}, LENGTH = {ram_size} - {stack_size}
            }}
            REGION_ALIAS(REGION_TEXT, FLASH);
            REGION_ALIAS(REGION_RODATA, FLASH);
            REGION_ALIAS(REGION_STACK, STACK);
            REGION_ALIAS(REGION_DATA, RAM);
            REGION_ALIAS(REGION_BSS, RAM);
            REGION_ALIAS(REGION_HEAP, RAM);
            _stack_end = ORIGIN(STACK);
            _stack_start = ORIGIN(STACK) + LENGTH(STACK);
            _ram_end = ORIGIN(RAM) + LENGTH(RAM);
            _image_start = ORIGIN(FLASH);
            _image_end = LOADADDR(.data) + SIZEOF(.data);
            "
        )
    }

    /// The body of the firmware's module `board`.
    pub(crate) fn constants(&self) -> String {
        let constant = |(name, value): (_, Option<u32>)| {
            Some(format!("pub(crate) const {name}: u32 = {};\n", value?))
        };
        [("SYSTICK_HZ", self.systick_hz), ("UART", self.uart)]
            .into_iter()
            .filter_map(constant)
            .collect()
    }
}

fn number(text: &str) -> Option<u32> {
    text.strip_prefix("0x").map_or_else(|| text.parse(), |hex| u32::from_str_radix(hex, 16)).ok()
}

/// The size that `variable` gives, or else `usual`. RISC-V aligns its stack to 16 bytes.
fn resized(variable: &str, usual: u32, least: u32, most: u32) -> Result<u32> {
    let size = setting(variable).map_or(Some(usual), |text| number(&text));
    let size = size.filter(|size| (least..=most).contains(size) && size % 16 == 0);
    Ok(size.ok_or(format!("{variable} must be a multiple of 16, from {least} to {most} bytes"))?)
}
