// At home the day turns at local midnight, and no spec may depend on the machine's zone.
process.env.TZ = 'UTC';
